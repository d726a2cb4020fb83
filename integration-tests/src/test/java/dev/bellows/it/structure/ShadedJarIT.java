package dev.bellows.it.structure;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

/**
 * What the agent's jar holds. It is on the system class path of users' jobs, so a class under a
 * library's own name would replace the job's version of that library.
 */
class ShadedJarIT {
  private static final String ROOT = "dev/bellows/";
  private static final String SHADED = ROOT + "agent/internal/shaded/";
  private static final String ENTRY_CLASS = ROOT + "agent/BellowsAgent.class";
  private static final String PLUGIN = ROOT + "BellowsPlugin.class";
  private static final Set<String> RELOCATED_MODULES = Set.of("analyzer", "kernels");
  private static final String THIRD_PARTY = "META-INF/third-party/";

  /** Each library's package under {@link #SHADED}, and its Maven artifact. */
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "asm", "asm",
          "caffeine", "caffeine",
          "commonsio", "commons-io",
          "commonstext", "commons-text",
          "fastdoubleparser", "fastdoubleparser",
          "gson", "gson",
          "jmc", "flightrecorder.writer",
          "picocli", "picocli");

  private static final int MAJOR_VERSION_AT = 6;
  private static final int JAVA_8 = 52;
  private static final int JAVA_17 = 61;

  private static JarFile jar;

  @BeforeAll
  static void open() throws IOException {
    jar = new JarFile(Project.agentJar().toFile());
  }

  @AfterAll
  static void close() throws IOException {
    jar.close();
  }

  @Test
  void everyClassIsUnderDevBellows() {
    assertThat(classes().filter(name -> !name.startsWith(ROOT))).isEmpty();
  }

  /** So Spark and Arrow are not in the jar under any name. */
  @Test
  void onlyKnownLibrariesAreRelocatedIntoIt() {
    assertThat(packagesUnder(SHADED))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(LIBRARIES.keySet().stream(), RELOCATED_MODULES.stream()).toList());
  }

  /**
   * A job may bring its own bellows-kernels, with {@code dev.bellows.arrow}, of another version.
   */
  @Test
  void noPackageOfTheKernelsJarIsInIt() {
    assertThat(packagesUnder(ROOT))
        .containsExactlyInAnyOrder("BellowsPlugin.class", "agent", "cli", "jfr", "text");
  }

  @Test
  void theManifestNamesTheEntryPointsAndTheVersion() throws IOException {
    Attributes manifest = jar.getManifest().getMainAttributes();

    assertThat(manifest.getValue("Premain-Class")).isEqualTo("dev.bellows.agent.BellowsAgent");
    assertThat(manifest.getValue("Main-Class")).isEqualTo("dev.bellows.cli.internal.Main");
    assertThat(manifest.getValue("Implementation-Version")).matches("\\d+\\.\\d+\\.\\d+.*");
    assertThat(manifest.keySet())
        .doesNotContain(Attributes.Name.CLASS_PATH, Attributes.Name.MULTI_RELEASE);
    assertThat(classes()).contains(ENTRY_CLASS, ROOT + "cli/internal/Main.class");
  }

  @Test
  void theEntryClassesAreForJava8AndTheRestForJava17() throws IOException {
    for (String name : classes().toList()) {
      int version = majorVersion(name);
      if (name.equals(ENTRY_CLASS) || name.equals(PLUGIN)) {
        assertThat(version).as(name).isEqualTo(JAVA_8);
      } else if (isOfALibrary(name)) {
        assertThat(version).as(name).isLessThanOrEqualTo(JAVA_17);
      } else {
        assertThat(version).as(name).isEqualTo(JAVA_17);
      }
    }
  }

  /** So no library's licence can be taken for ours. */
  @Test
  void theOnlyResourcesAreOursAndTheFolderOfLicences() {
    assertThat(files().filter(name -> !name.endsWith(".class") && !name.startsWith(THIRD_PARTY)))
        .containsExactlyInAnyOrder(
            "META-INF/MANIFEST.MF",
            "bellows.jfc",
            ROOT + "cli/internal/html/page.css",
            ROOT + "cli/internal/spark/silent-log4j2.properties");
  }

  /** A library without a text of its own must be under the Apache License, which is there. */
  @Test
  void everyLibraryIsListedAndHasItsTerms() throws IOException {
    List<String> list = text(THIRD_PARTY + "THIRD-PARTY.txt").lines().toList();

    for (String artifact : LIBRARIES.values()) {
      boolean hasText =
          files().anyMatch(name -> name.matches(THIRD_PARTY + artifact + "/.*LICENSE.*"));
      assertThat(list)
          .filteredOn(line -> line.contains(":" + artifact + ":"))
          .as(artifact)
          .singleElement()
          .matches(line -> hasText || line.matches(" *\\([^)]*Apache[^)]*2\\.0\\).*"));
    }
    assertThat(text(THIRD_PARTY + "commons-text/META-INF/LICENSE.txt")).contains("Apache License");
    assertThat(text(THIRD_PARTY + "commons-text/META-INF/NOTICE.txt")).contains("Commons Text");
  }

  @Test
  void itsPomHasUsersFetchNothingElse() throws Exception {
    Document pom =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(Project.agentJar().resolveSibling("reduced-pom.xml").toFile());
    XPath xpath = XPathFactory.newInstance().newXPath();
    String all = "/project/dependencies/dependency";

    assertThat(xpath.evaluate(all + "[scope = 'provided']/artifactId", pom)).isNotEmpty();
    assertThat(xpath.evaluate(all + "[not(scope = 'provided' or scope = 'test')]", pom)).isEmpty();
  }

  /** No unit test sees the relocated libraries. */
  @Test
  void theJarAloneReadsAPatternFile() throws IOException {
    Path folder = Project.newRunFolder("jar");
    Path file = Files.writeString(folder.resolve("patterns.txt"), "caf\u00e9+\r\n", UTF_16);
    List<String> command = Project.command("explain", "--file", file.toString());

    Outcome explain = Child.start(command, Map.of("LC_ALL", "C"), folder).await().succeeded();

    assertThat(explain.stdout().lines()).startsWith("caf\u00e9+");
  }

  private static String text(String name) throws IOException {
    try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Stream<String> files() {
    return jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName);
  }

  private static Stream<String> classes() {
    return files().filter(name -> name.endsWith(".class"));
  }

  private static Set<String> packagesUnder(String folder) {
    return classes()
        .filter(name -> name.startsWith(folder))
        .map(name -> name.substring(folder.length()).replaceFirst("/.*", ""))
        .collect(toSet());
  }

  private static boolean isOfALibrary(String name) {
    return LIBRARIES.keySet().stream().anyMatch(library -> name.startsWith(SHADED + library + "/"));
  }

  private static int majorVersion(String name) throws IOException {
    try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
      return ByteBuffer.wrap(in.readNBytes(MAJOR_VERSION_AT + Short.BYTES))
          .getShort(MAJOR_VERSION_AT);
    }
  }
}
