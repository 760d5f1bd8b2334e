package arcade.workbench.marking.jdk;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** TeaVM's loses the letter after some stray bytes, such as the quotation mark after a ñ. */
public final class Utf8Decoder extends CharsetDecoder {
  public Utf8Decoder(Charset charset) {
    super(charset, 1, 1);
  }

  @Override
  protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
    while (in.hasRemaining()) {
      int first = in.get(in.position()) & 0xff;
      int length = first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
      if (length > 1 && (first < 0xc2 || first > 0xf4)) {
        return CoderResult.malformedForLength(1);
      }
      int code = length == 1 ? first : first & 0x7f >> length;
      for (int i = 1; i < length; i++) {
        if (i == in.remaining()) {
          return CoderResult.UNDERFLOW;
        }
        int next = in.get(in.position() + i) & 0xff;
        int least = i > 1 ? 0x80 : first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
        if (next < least || next > (i == 1 && first == 0xf4 ? 0x8f : 0xbf)) {
          return CoderResult.malformedForLength(i);
        }
        code = code << 6 | next & 0x3f;
      }
      if (length == 3 && Character.isSurrogate((char) code)) {
        return CoderResult.malformedForLength(length);
      } else if (out.remaining() < Character.charCount(code)) {
        return CoderResult.OVERFLOW;
      } else if (length == 4) {
        out.put(Character.highSurrogate(code)).put(Character.lowSurrogate(code));
      } else {
        out.put((char) code);
      }
      in.position(in.position() + length);
    }
    return CoderResult.UNDERFLOW;
  }
}
