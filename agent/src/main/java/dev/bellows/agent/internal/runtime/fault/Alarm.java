package dev.bellows.agent.internal.runtime.fault;

/** How a JVM that has found a wrong kernel reaches the rest of its application. */
public interface Alarm {
  /**
   * Has each JVM retire the kernel, and fails the work that it has put at risk in any of them.
   *
   * @return whether any of them has unchecked rows of it
   */
  boolean raise(Exposure here);

  default boolean reachesTheDriver() {
    return true;
  }
}
