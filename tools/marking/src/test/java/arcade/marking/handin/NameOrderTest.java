package arcade.marking.handin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NameOrderTest {
  private static final String[] WORDS =
      ("Ana|ana|Li|li|liana|Zoë|Zoe|Émile|Emil|Łucja|Øystein|O'Neil|oneil|van|Dam|Groß|Grote|Müller"
              + "|Иванова|иван|李|Nguyễn|Şule|Ðan|Æsa|(1)|v2|10|2|my|anon_a1B2c|anon_a1b2c|D’Arcy")
          .split("\\|");

  @Test
  void namesAreInTheOrderOfTheJdksCollator() {
    Random random = new Random(1);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < 2_000; i++) {
      String between = List.of(" ", "-", "_", "", ", ").get(random.nextInt(5));
      names.add(
          WORDS[random.nextInt(WORDS.length)] + between + WORDS[random.nextInt(WORDS.length)]);
    }
    Collections.addAll(names, WORDS);
    names.sort(NameOrder.COMPARATOR);
    Collator collator = Collator.getInstance(Locale.ROOT);
    List<String> misplaced = new ArrayList<>();
    for (int i = 1; i < names.size(); i++) {
      if (collator.compare(names.get(i - 1), names.get(i)) > 0) {
        misplaced.add(names.get(i - 1) + " before " + names.get(i));
      }
    }
    assertEquals(List.of(), misplaced);
  }
}
