package arcade.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.inspect.Card;
import arcade.inspect.Inspector;
import arcade.replay.ProgramLoader;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import arcade.session.SessionCommand;
import arcade.track.Program;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.event.MouseEvent;

/** What the inspector's cards say. */
class InspectingTest {
  private static final String FLYERS =
      """
      class Brush { void dab(float x, float y) { circle(x, y, 10); } }
      abstract class Flyer { int x; private int y = 20; void draw() { brush.dab(x, y); } }
      class Alien extends Flyer implements Runnable { int speed = 2; public void run() { x += speed; } }
      Brush brush = new Brush();
      Alien twin = new Alien();
      List<Alien> aliens = new ArrayList<>(List.of(twin, twin));
      public void draw() {
        background(0);
        if (frameCount == 3) aliens.add(new Alien());
        for (Alien alien : aliens) { alien.run(); alien.draw(); }
        fill(0, 9); rect(0, 0, 100, 100);
      }
      """;

  @TempDir Path folder;

  @Test
  void aClickShowsOneObjectInLayersAndAllThatRefersToIt() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, FLYERS).play(10).use(SessionCommand.PAUSE);
    click(fixture, 40, 20);
    assertEquals(
        """
        Alien #2 extends Flyer; implements Runnable
        fields from Flyer: x 40 was 36, y 20
        fields from Alien: speed 2
        3 references lead to this one object: twin in Sketch, aliens[0] in Sketch, aliens[1] in Sketch""",
        wordsOf(fixture.card));
    assertEquals(new Card.Area(33, 15, 45, 25), fixture.card.area());
  }

  @Test
  void referencesToOneObjectWearOneBadge() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, FLYERS).play(3).use(SessionCommand.INSPECT);
    assertEquals(
        "fields from Sketch: brush Brush #1, twin Alien #2 A, aliens ArrayList of 3 was ArrayList of 2,"
            + " [0] Alien #2 A, [1] Alien #2 A, [2] Alien #3 was not there",
        wordsOf(fixture.card).lines().toList().get(1));
    assertNull(fixture.use(SessionCommand.INSPECT).card);
  }

  @Test
  void theCardFollowsTheTimelineAndASave() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, FLYERS).play(4).use(SessionCommand.INSPECT);
    fixture.session.open(fixture.card.groups().get(0).rows().get(5).target());
    assertEquals(
        List.of("Sketch", "aliens", "[2]"),
        fixture.card.path().stream().map(Card.Step::name).toList());
    says(fixture.use(SessionCommand.FORWARD), "x 6 was 4");
    says(fixture.use(SessionCommand.BACK), "x 4 was 2");
    says(
        fixture.use(SessionCommand.BACK).use(SessionCommand.BACK),
        "Alien #3 is not here in this frame.");
    fixture
        .use(SessionCommand.FORWARD)
        .use(SessionCommand.FORWARD)
        .save(FLYERS.replace("speed = 2", "speed = 5"));
    says(fixture, "x 10 was 5");
  }

  @Test
  void aThingThatIsDrawnByAnotherCanBeClicked() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(
            folder,
            """
            static class Ball { float x = 10, y = 10; static int made = 1; }
            Ball ball = new Ball();
            public void draw() {
              pushMatrix(); translate(50, 50); circle(ball.x, ball.y, 8); popMatrix();
              text("hello", 0, 20);
            }
            """);
    click(fixture.play(1).use(SessionCommand.PAUSE), 60, 60);
    says(fixture, "Ball #1\nfields from Ball: x 10.0, y 10.0\nstatic fields of Ball: made 1");
    click(fixture, 5, 15);
    assertEquals("Sketch", fixture.card.title());
  }

  @Test
  void lookingRunsNoneOfTheGamesCode() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(
            folder,
            """
            static int calls;
            static class Unused { static int count = ++calls; }
            enum Mood { CROSS; public String toString() { return "" + ++calls; } }
            class Nosy extends Number {
              public String toString() { return "" + ++calls; }
              public int hashCode() { return ++calls; }
              public boolean equals(Object other) { return ++calls > 0; }
              public int intValue() { return ++calls; } public long longValue() { return ++calls; }
              public float floatValue() { return ++calls; } public double doubleValue() { return ++calls; }
            }
            class Bag extends ArrayList<String> { public int size() { return ++calls; } }
            class Plain extends ArrayList<String> { { add("seen"); } }
            record Pair(int left) { public int left() { return ++calls; } }
            Unused unused; Mood mood = Mood.CROSS; Nosy nosy = new Nosy(); Pair pair = new Pair(1);
            Bag bag = new Bag(); List<String> wrapped = Collections.unmodifiableList(bag);
            Plain plain = new Plain(); Map<Nosy, Nosy> map = new HashMap<>();
            public void setup() { map.put(nosy, nosy); calls = 0; }
            public void draw() { text("calls " + calls, 0, 0); }
            """);
    fixture.play(2).use(SessionCommand.INSPECT);
    says(fixture, "[0] \"seen\"");
    says(fixture, "mood CROSS");
    fixture.card.groups().get(0).rows().forEach(row -> fixture.session.open(row.target()));
    assertEquals("calls 0", fixture.use(SessionCommand.FORWARD).text());
  }

  @Test
  void aCollectionIsOpenedUnlessReadingItCouldRunTheGamesCode() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(
            folder,
            """
            class Stock extends ArrayList<String> { public boolean add(String it) { return super.add(it); } }
            class Sly extends IntList { public int[] toArray() { throw new Error(); } }
            Stock stock = new Stock(); Sly sly = new Sly(); Runnable job = () -> stock.clear();
            List<Integer> fixed = List.of(8); List<Integer> view = Collections.unmodifiableList(new ArrayList<>(fixed));
            public void draw() { stock.add("nail"); }
            """);
    says(
        fixture.play(1).use(SessionCommand.INSPECT),
        "stock Stock of 1 was Stock, empty, [0] \"nail\" was not there, sly Sly, job lambda,"
            + " fixed List of 1, [0] 8, view List\n");
  }

  @Test
  void aHugeOrCircularGameIsCutShort() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(
            folder,
            """
            class Link { Link next = this; }
            Link first = new Link(); int[][] cells = new int[2000][2000];
            public void draw() {}
            """);
    fixture
        .play(1)
        .use(SessionCommand.INSPECT)
        .session
        .open(fixture.card.groups().get(0).rows().get(1).target());
    says(fixture, "It holds more than can be shown.");
  }

  @Test
  void inTheShootersAClickNamesTheThingAndNotItsHelper() throws IOException {
    for (String lesson : List.of("2", "3")) {
      Program program = Track.locate().resolve(lesson);
      Runner runner =
          new Runner(
              ProgramLoader.loadToInspect(program, words -> {}),
              new Recording(1, 1, List.of()),
              List.of());
      runner.start().step();
      Inspector inspector = new Inspector();
      inspector.update(new ReflectionReader(runner.game()));
      inspector.pick(400, 580);
      assertTrue(inspector.card().title().startsWith("Cannon #"), inspector.card()::title);
    }
  }

  private static void click(SessionFixture fixture, int x, int y) {
    fixture.session.input(new Input.Mouse(MouseEvent.PRESS, x, y, 0, 1, 0));
    fixture.settle();
  }

  private static void says(SessionFixture fixture, String words) {
    assertTrue(wordsOf(fixture.card).contains(words), () -> wordsOf(fixture.card));
  }

  private static String wordsOf(Card card) {
    StringBuilder words = new StringBuilder((card.title() + " " + card.about()).strip());
    for (Card.Group group : card.groups()) {
      words.append("\n" + group.title() + ": ");
      words.append(
          group.rows().stream().map(InspectingTest::wordsOf).collect(Collectors.joining(", ")));
    }
    return words.toString();
  }

  private static String wordsOf(Card.Row row) {
    return (row.name() + " " + row.value()).strip()
        + (row.aliasNumber() == 0 ? "" : " " + (char) ('A' + row.aliasNumber() - 1))
        + (row.was().isEmpty() ? "" : " was " + row.was());
  }
}
