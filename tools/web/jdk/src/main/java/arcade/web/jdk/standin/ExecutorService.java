package arcade.web.jdk.standin;

import java.util.concurrent.Executor;

/** An executor, and no more. */
public interface ExecutorService extends Executor {}
