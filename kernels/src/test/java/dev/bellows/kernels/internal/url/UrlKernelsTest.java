package dev.bellows.kernels.internal.url;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Slicer;
import java.net.URI;
import java.net.URISyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code UrlKernelsEqualSparkIT} holds the answers against Spark. */
class UrlKernelsTest {
  @ParameterizedTest
  @CsvSource({"host,", "PORT,", "HOST,q", "QUERY,a|b", "QUERY,(a)", "QUERY,a[", "QUERY,\\G"})
  void refusesOtherPartsAndKeys(String part, String key) {
    assertRefused(UrlKernels.parseUrl(part, key, false, UTF8_BINARY), ReasonCode.URL_PART);
  }

  @Test
  void refusesOtherCollations() {
    assertRefused(UrlKernels.parseUrl("HOST", null, false, 1), ReasonCode.COLLATION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://[::1]/", "http://[fe80::1%eth0]/", "//me@[::1]:80"})
  void declinesIpv6(String url) {
    byte[] row = url.getBytes(UTF_8);

    assertThat(worker("PATH").run(row, 0, row.length)).isEqualTo(Worker.DECLINED);
  }

  @Test
  void allowsTheSameCharactersAsUri() {
    Slicer path = worker("PATH");
    for (char character = 0; character < Character.MIN_SURROGATE; character++) {
      String url = "/a" + character;
      byte[] row = url.getBytes(UTF_8);

      assertThat(path.run(row, 0, row.length)).as(url).isEqualTo(isAccepted(url) ? 1 : 0);
    }
  }

  private static boolean isAccepted(String url) {
    try {
      return new URI(url).getRawPath() != null;
    } catch (URISyntaxException malformed) {
      return false;
    }
  }

  private static Slicer worker(String part) {
    return UrlKernels.parseUrl(part, null, false, UTF8_BINARY)
        .product()
        .build(Simd.WORDS)
        .newWorker();
  }

  private static void assertRefused(Verdict<?> verdict, ReasonCode code) {
    assertThat(verdict.product()).isNull();
    assertThat(verdict.level().refusal().map(Refusal::code)).contains(code);
  }
}
