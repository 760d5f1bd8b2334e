package arcade.web.jdk;

import arcade.web.jdk.rewrite.ClassFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Date;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** Gives TeaVM classes from a function of their names, and any other file from the class path. */
public record TeaVmResources(Function<String, byte[]> classes) implements ResourceProvider {
  @Override
  public Iterator<Resource> getResources(String name) {
    boolean isClass = name.endsWith(ClassFiles.ENDING);
    byte[] bytes =
        isClass ? classes.apply(ClassFiles.nameOf(name)) : ClassFiles.resource("/" + name);
    return Stream.ofNullable(bytes).<Resource>map(Bytes::new).iterator();
  }

  @Override
  public void close() {}

  private record Bytes(byte[] bytes) implements Resource {
    @Override
    public InputStream open() {
      return new ByteArrayInputStream(bytes);
    }

    @Override
    public Date getModificationDate() {
      return null;
    }
  }
}
