package dev.bellows.agent.internal.spark;

/** Makes the agent's threads. */
public final class Daemons {
  private Daemons() {}

  /**
   * A thread that keeps no JVM alive, and takes neither the session nor the class loader of the
   * thread that makes it. What it throws is dropped, since Spark would end the JVM for it.
   */
  public static Thread newThread(String name, Runnable work) {
    Thread thread = new Thread(null, work, name, 0, false);
    thread.setDaemon(true);
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    thread.setUncaughtExceptionHandler((its, thrown) -> {});
    return thread;
  }
}
