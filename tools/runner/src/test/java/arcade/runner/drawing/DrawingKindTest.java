package arcade.runner.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.headless.Drawing;
import java.lang.reflect.Constructor;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawingKindTest {
  @Test
  void everyKindOfDrawingComesBackFromItsValues() throws ReflectiveOperationException {
    for (Class<?> type : Drawing.class.getPermittedSubclasses()) {
      Drawing drawing = withDistinctValues(type.getConstructors()[0]);
      DrawingKind kind = DrawingKind.of(drawing);
      assertEquals(drawing, kind.drawingOf(kind.valuesOf(drawing)));
    }
  }

  private static Drawing withDistinctValues(Constructor<?> constructor)
      throws ReflectiveOperationException {
    Object[] values = new Object[constructor.getParameterCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (constructor.getParameterTypes()[i].getSimpleName()) {
            case "float" -> (Object) (i + 0.5f);
            case "int" -> 0xff123456;
            case "String" -> "words";
            default -> List.of(new Drawing.Corner(1, 2), new Drawing.Corner(3, 4));
          };
    }
    return (Drawing) constructor.newInstance(values);
  }
}
