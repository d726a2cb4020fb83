package dev.bellows.agent.internal.attach;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Has the JVM load the agent's jar. A JVM may not attach to itself, so a short-lived second one
 * does it, and runs {@link AttachMain}.
 */
final class Attachment {
  private static final int PATIENCE_SECONDS = 15;
  private static final String OR_THE_FLAG = ", or use -javaagent.";

  /** They would give the second JVM this one's agents, ports and heap. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private Attachment() {}

  /** Returns why it failed, with the remedy, or null. */
  static @Nullable String attach() {
    String obstacle = obstacle();
    try {
      return obstacle != null ? obstacle : outcomeOf(startSecondJvm());
    } catch (IOException | URISyntaxException e) {
      return "the plugin could not start java to attach to this JVM (%s). Use -javaagent."
          .formatted(e.getMessage());
    }
  }

  /**
   * Attaching signals the JVM. One that cannot answer prints its threads again and again, or under
   * -Xrs exits, so it is not tried there.
   */
  private static @Nullable String obstacle() {
    if (ModuleFinder.ofSystem().find("jdk.attach").isEmpty()) {
      return "this Java lacks the module jdk.attach. Run Spark on a full JDK" + OR_THE_FLAG;
    } else if (ModuleLayer.boot().findModule("java.instrument").isEmpty()
        || ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return "this JVM runs without the module java.instrument or jdk.management. Run Spark on a full JDK, without --limit-modules.";
    } else if (hasFlag("DisableAttachMechanism", true)) {
      return "this JVM runs with -XX:+DisableAttachMechanism. Remove that flag" + OR_THE_FLAG;
    } else if (hasFlag("EnableDynamicAgentLoading", false)) {
      return "this JVM runs with -XX:-EnableDynamicAgentLoading. Add -XX:+EnableDynamicAgentLoading"
          + OR_THE_FLAG;
    } else if (hasFlag("ReduceSignalUsage", true)) {
      return "this JVM runs with -Xrs, under which attaching can end it. Remove that flag"
          + OR_THE_FLAG;
    } else if (System.getProperty("os.name").equals("Linux")
        && !Files.isWritable(Path.of("/tmp"))) {
      return "attaching needs a socket in /tmp, which is read-only. Make it writable" + OR_THE_FLAG;
    }
    return null;
  }

  private static boolean hasFlag(String name, boolean value) {
    HotSpotDiagnosticMXBean flags =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    return flags.getVMOption(name).getValue().equals(String.valueOf(value));
  }

  private static Process startSecondJvm() throws IOException, URISyntaxException {
    URI source = Attachment.class.getProtectionDomain().getCodeSource().getLocation().toURI();
    String jar = Path.of(source).toAbsolutePath().toString();
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                jar,
                Attachment.class.getPackageName().concat(".AttachMain"),
                Long.toString(ProcessHandle.current().pid()),
                jar)
            .redirectErrorStream(true);
    java.environment().keySet().removeAll(OPTION_VARIABLES);
    return java.start();
  }

  private static @Nullable String outcomeOf(Process java) throws IOException {
    try {
      if (!java.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        return "attaching to this JVM took over " + PATIENCE_SECONDS + " seconds. Use -javaagent.";
      } else if (java.exitValue() == 0) {
        return null;
      }
      String output = new String(java.getInputStream().readAllBytes(), Charset.defaultCharset());
      return "attaching to this JVM failed (%s). Use -javaagent."
          .formatted(output.lines().findFirst().orElse("exit code " + java.exitValue()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "attaching to this JVM was interrupted. Start the application again.";
    } finally {
      java.destroyForcibly();
    }
  }
}
