package dev.bellows.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.launcher.internal.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.ToolProvider;

/** The shaded jar, started with the kernels of {@code faulty/FaultyKernels.java}. */
public final class FaultyAgent {
  private static Path starter;

  private FaultyAgent() {}

  /** Takes the place of the agent's own flag. */
  public static synchronized String flag() throws IOException {
    if (starter == null) {
      starter = build();
    }
    return "-javaagent:" + starter;
  }

  private static Path build() throws IOException {
    Path classes = Project.newRunFolder("faulty");
    Path source = Project.origin(FaultyAgent.class).resolve("faulty/FaultyKernels.java");
    String[] arguments = {
      "-proc:none",
      "-cp",
      Project.agentJar().toString(),
      "-d",
      classes.toString(),
      source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", "faulty.FaultyKernels");
    manifest
        .getMainAttributes()
        .putValue("Class-Path", classes.toUri() + " " + Project.agentJar().toUri());
    Path jar = classes.resolve("starter.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
