package arcade.web.jdk.standin;

import java.util.concurrent.Executor;

/** Has only the method execute. */
public interface ExecutorService extends Executor {}
