package arcade.track.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.api.Test;

class FingerprintTest {
  @Test
  void isTheSameOnlyForTheSameParts() {
    assertEquals(of("ab", "c"), of("ab", "c"));
    assertNotEquals(of("ab", "c"), of("a", "bc"));
    assertNotEquals(of("ab", "c"), of("c", "ab"));
  }

  private static String of(Object... parts) {
    return new Fingerprint().add(parts).finish();
  }
}
