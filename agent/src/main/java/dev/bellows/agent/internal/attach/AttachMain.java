package dev.bellows.agent.internal.attach;

import com.sun.tools.attach.VirtualMachine;

/** The second JVM of an {@link Attachment}. It takes a process id and the agent's jar. */
public final class AttachMain {
  private AttachMain() {}

  public static void main(String[] args) {
    try {
      VirtualMachine jvm = VirtualMachine.attach(args[0]);
      jvm.loadAgent(args[1]);
      jvm.detach();
    } catch (Exception failure) {
      System.out.println(failure);
      System.exit(1);
    }
  }
}
