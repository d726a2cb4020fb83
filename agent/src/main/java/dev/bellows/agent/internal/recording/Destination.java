package dev.bellows.agent.internal.recording;

import static java.util.Objects.requireNonNullElse;

import dev.bellows.jfr.internal.files.RecordingPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The value of the {@code record} setting: a local path, or an address such as {@code s3a://b/f}.
 */
record Destination(String setting) {
  private static final Pattern SECRETS = Pattern.compile("(?s)(?<=://)[^/:@]*(:.*)@|(\\?.+)");
  private static final Pattern ESCAPED_SECRETS = Pattern.compile("(?<=://)\\S*@|(?:\\?|%3F)\\S+");

  /** An address may hold a password or a signature, and so may an exception that quotes it. */
  String withoutSecrets(String text) {
    if (isLocal()) {
      return text;
    }
    String shown = text;
    for (Matcher secret = SECRETS.matcher(setting); secret.find(); ) {
      shown = shown.replace(requireNonNullElse(secret.group(1), secret.group()), "");
    }
    return shown.equals(text) ? text : ESCAPED_SECRETS.matcher(shown).replaceAll("");
  }

  boolean isLocal() {
    return setting.startsWith("file:/") || !RecordingPaths.isAddress(setting);
  }

  RecordFile createLocalFile() throws IOException {
    return LocalFile.create(
        Path.of(setting.replaceFirst("^file:(//)?(?=/)", "")), LocalFile.FULL_BYTES);
  }
}
