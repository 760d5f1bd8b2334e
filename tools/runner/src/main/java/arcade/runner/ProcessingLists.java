package arcade.runner;

import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;

/** Processing's own lists, which the inspector shows as arrays. */
public final class ProcessingLists {
  private ProcessingLists() {}

  /** Anything else comes back as it is. */
  public static Object arrayIn(Object list) {
    if (list instanceof IntList it) {
      return it.toArray();
    } else if (list instanceof FloatList it) {
      return it.toArray();
    }
    return list instanceof StringList it ? it.toArray() : list;
  }
}
