package dev.bellows.agent.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DestinationTest {
  @ParameterizedTest
  @CsvSource({
    "s3a://key:secret@bucket/x, s3a://bucket/x",
    "s3a://key:se/cr@et@bucket/x?sig=secret, s3a://bucket/x",
    "s3a://key:se cret@bucket/x, s3a://bucket/x",
    "wasbs://container@account/x?sig=secret, wasbs://account/x",
    "abfs://container@account/x, abfs://container@account/x",
    "hdfs://host:8020/x, hdfs://host:8020/x",
    "/data/what?/x, /data/what?/x"
  })
  void aWarningNamesTheAddressWithoutItsSecrets(String setting, String shown) {
    String escaped = setting.replace(" ", "%20");

    assertThat(new Destination(setting).withoutSecrets(setting + " failed at " + escaped))
        .isEqualTo(shown + " failed at " + shown);
  }
}
