package arcade.marking.handin;

import java.util.List;
import java.util.Optional;

/** All that a hand-in may have started as. */
public interface OriginCatalogue {
  /** What a LESSON word names. */
  Optional<StartingPoint> named(String word);

  /** The games and their steps: the latest lesson first, and the starters last. */
  List<StartingPoint> games();

  /** Today's first. */
  List<Origin> editionsOf(StartingPoint start);
}
