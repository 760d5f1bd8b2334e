package arcade.lines;

import arcade.runner.GameContext;
import arcade.runner.fault.Fault;
import arcade.runner.fault.GameAbort;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Takes what one instance's LineHooks report, and passes it to the {@link Watch}, the {@link
 * CallTracker} and the {@link HeapTracker}, as far as each is on. It follows only the thread that
 * turned it on.
 */
public final class LineRecorder implements LineControls {
  private static final int LINE_BITS = 16;
  private static final int POINTS_PER_CHECK = 1 << 14;

  /** Each hook tests one of these first, and returns at once if it is false. */
  public boolean wantsCalls;

  public boolean wantsChanges;

  private final ObjectLayouts layouts = new ObjectLayouts();
  private final Map<String, ReportedMethod> methods = new HashMap<>();
  private final Map<String, SourceExpression> places = new HashMap<>();
  private final EffectListener effects = new EffectListener(this);
  private Supplier<Map<Object, Object>> identityMaps = IdentityHashMap::new;
  private Supplier<GameContext> contexts = () -> null;
  private BooleanSupplier shouldContinue = () -> true;
  private int points;
  private Thread thread;
  private int lastFound = -1;
  private Throwable uncaught;

  /** Each is null while it is off. */
  Watch watch;

  StepLogger logger;
  private CallTracker calls;

  /** Has the game been stopped? What its finally blocks do after that would not really happen. */
  private boolean isStopped;

  public void setContextSupplier(Supplier<GameContext> supplier) {
    contexts = supplier;
  }

  /** A page needs maps that take no identity hash: taking one changes later objects' hashes. */
  public void useIdentityMaps(Supplier<Map<Object, Object>> withoutHashes) {
    identityMaps = withoutHashes;
  }

  /** Runs just before each drawing of a report is painted. */
  public void onDrawing(Runnable listener) {
    effects.onDrawing = listener;
  }

  /** While it records, this is asked now and then. If it says no, the game is stopped for good. */
  public void continueWhile(BooleanSupplier wanted) {
    shouldContinue = wanted;
  }

  /** Is the report that is being recorded already too long to be kept whole? */
  public boolean hasGap() {
    return logger != null && logger.hasGap();
  }

  @Override
  public void watch(String query) {
    watch = query.isEmpty() ? null : new Watch(query, layouts);
    update();
  }

  @Override
  public int lastFound() {
    return lastFound;
  }

  @Override
  public void begin() {
    start(new StepLogger(new HeapTracker(layouts, identityMaps)));
  }

  @Override
  public void beginForCrash() {
    start(null);
  }

  private void start(StepLogger chosen) {
    logger = chosen;
    calls = new CallTracker(layouts, logger);
    uncaught = null;
    isStopped = false;
    update();
  }

  /** Reports what a test threw. A game's crash needs no report, since its context has it. */
  public void thrown(Throwable thrown) {
    if (calls != null) {
      uncaught = uncaught == null ? thrown : uncaught;
      calls.unwindTo(0, thrown);
    }
  }

  @Override
  public String end() {
    return ReportJson.of(endReport());
  }

  /** As {@link #end}, for use in the same program. */
  public LineReport endReport() {
    StepLogger filled = logger;
    CallTracker tracker = calls;
    String values = crashValues();
    LineReport report = new ReportWriter(tracker).write(filled);
    GameContext context = context();
    report.frame = context == null || context.isConsole ? 0 : context.frame;
    report.crashValues = values;
    report.ending = ending(tracker.top != null);
    return report;
  }

  @Override
  public String crashValues() {
    Fault fault = fault();
    if (logger != null) {
      effects.noteTypedLines();
    }
    if (uncaught == null && fault != null && fault.getCause() != null) {
      thrown(fault.getCause());
    }
    if (logger != null && calls.top != null && calls.top.line != 0) {
      logger.step(LineReport.END, calls.top);
    }
    String values = calls.crashValuesOf(uncaught);
    calls = null;
    logger = null;
    update();
    return values;
  }

  private String ending(boolean isInACall) {
    if (fault() != null) {
      return ValueFormat.split(fault().getMessage(), '\n').get(0);
    } else if (uncaught != null && !(uncaught instanceof GameAbort)) {
      return "Nothing caught the " + layouts.of(uncaught).name + ".";
    }
    return isInACall ? "It goes no further than this line." : "";
  }

  private Fault fault() {
    GameAbort stop = context() == null ? null : context().stopped();
    return stop == null ? null : stop.fault;
  }

  GameContext context() {
    return contexts.get();
  }

  private void update() {
    thread = Thread.currentThread();
    wantsCalls = calls != null || watch != null && !watch.isOfObjects();
    wantsChanges = calls != null || watch != null && watch.isOfObjects();
    effects.detach();
  }

  private boolean isFollowed() {
    return Thread.currentThread() == thread && !isStopped;
  }

  /** The watch has found something in the step that is under way. */
  void found() {
    foundAt(logger == null ? -1 : logger.log.step());
  }

  private void foundAt(int step) {
    lastFound = context() == null || context().isConsole ? 0 : context().frame;
    if (logger != null) {
      logger.log.markFound(step);
    }
  }

  // The rest is what LineHooks calls.

  public void addStatics(String owner, String layout, IntFunction<Object> fields) {
    Object statics = layouts.addStatics(owner, layout, fields);
    if (logger != null && isFollowed()) {
      logger.heap.see(statics, null);
    }
    if (watch != null) {
      watch.made(statics);
    }
  }

  /** Gives the call's depth, or -1 if only a watch wants its lines, or else 0. */
  public int enter(String description, Object self) {
    if (!isFollowed()) {
      return 0;
    }
    effects.attach();
    if (calls == null) {
      return watch.isInFileOf(description) ? -1 : 0;
    }
    ReportedMethod method = methods.get(description);
    if (method == null) {
      method = new ReportedMethod(description);
      methods.put(description, method);
    }
    if (logger != null && calls.top == null && self != null) {
      logger.heap.touched(self, ""); // The runner sets a sketch's key and mouseX between calls.
    }
    return calls.enter(method, self);
  }

  private OpenCall running(int depth) {
    if (logger != null) {
      effects.noteTypedLines();
    }
    return calls == null || isStopped ? null : calls.running(depth);
  }

  public void at(int point, int depth) {
    int line = point & (1 << LINE_BITS) - 1;
    if (depth > 0 && ++points % POINTS_PER_CHECK == 0 && !shouldContinue.getAsBoolean()) {
      throw context().stop(new GameAbort(null, 0));
    }
    OpenCall call = depth < 0 ? null : running(depth);
    boolean begins = call != null && calls.at(call, point >> LINE_BITS);
    if (watch != null && watch.line == line) {
      if (depth < 0 || begins && watch.isInFileOf(call.method.file + "\t")) {
        found();
      }
    }
  }

  public void calling(String site, int depth) {
    OpenCall call = running(depth);
    if (call != null) {
      call.nextSite = site;
    }
  }

  public void set(Object value, int variable, int depth) {
    OpenCall call = running(depth);
    if (call != null) {
      calls.set(call, variable, call.method.asVariable(variable, value));
    }
  }

  public void leave(Object result, int depth) {
    OpenCall call = running(depth);
    if (call != null) {
      calls.leave(call, result);
    }
  }

  public void throwing(Throwable thrown) {
    if (calls != null) {
      calls.throwing(thrown);
    }
  }

  public void caught(Throwable thrown, int depth) {
    isStopped |= thrown instanceof GameAbort;
    if (calls != null && !isStopped) {
      calls.unwindTo(depth, thrown);
    }
  }

  public void made(Object self, int depth) {
    if (!isFollowed()) {
      return;
    }
    OpenCall call = depth > 0 ? running(depth) : null;
    OpenCall maker = call == null ? null : calls.made(call, self).caller;
    if (watch != null && watch.made(self)) {
      foundAt(maker != null ? maker.lastStep : logger == null ? -1 : logger.log.step());
    }
  }

  public void wrote(Object target, int field, String place) {
    if (!isFollowed()) {
      return;
    }
    Object object = target instanceof String owner ? layouts.staticsOf(owner) : target;
    if (logger != null && field >= 0) {
      logger.heap.wrote(object, field, nameOf(placeOf(place)));
    } else if (logger != null) {
      SourceExpression holder = placeOf(place).parts.isEmpty() ? null : placeOf(place).parts.get(0);
      boolean isOwn = holder != null && holder.kind == 't';
      logger.heap.touched(object, isOwn ? HeapTracker.THIS : nameOf(holder));
    }
    if (watch != null && watch.changed(object, field)) {
      found();
    }
  }

  public void stored(Object array, int index, String place) {
    if (logger != null && isFollowed()) {
      logger.heap.stored(array, index, nameOf(placeOf(place)));
    }
    if (watch != null && watch.changed(array, index)) {
      found();
    }
  }

  /** The library may have changed this object, or any object if it is null. */
  public void touched(Object object, String place) {
    if (!isFollowed() || logger == null && watch == null) {
      return;
    }
    boolean isView = object == null || layouts.of(object).isView(object);
    if (logger != null && object != null) {
      boolean isChained = object instanceof StringBuilder && placeOf(place).kind == 'm';
      logger.heap.touched(object, isChained ? null : nameOf(placeOf(place)));
    }
    if (logger != null && isView) {
      logger.heap.touchedAny(object == null || layouts.of(object).hasItems);
    }
    if (watch != null && watch.changed(isView ? null : object, -1)) {
      found();
    }
  }

  private SourceExpression placeOf(String place) {
    SourceExpression expression = places.get(place);
    if (expression == null) {
      expression = SourceExpression.parse(place);
      places.put(place, expression);
    }
    return expression;
  }

  /** What the running line calls a place, or null if it has no name for it. */
  private String nameOf(SourceExpression place) {
    boolean isNameless = place == null || place.text().isEmpty() || place.text().charAt(0) == '…';
    return isNameless || calls.top == null ? null : place.textIn(calls.top, layouts);
  }
}
