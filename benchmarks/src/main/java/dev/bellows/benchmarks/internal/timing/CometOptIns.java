package dev.bellows.benchmarks.internal.timing;

import java.util.List;
import java.util.stream.Stream;

/** Has Comet run its own code for all that Bellows speeds up, even where the answers can differ. */
final class CometOptIns {
  /** Comet 1.2 has no code of its own for from_csv, or for parsing a time with a format. */
  private static final List<String> EXPRESSIONS =
      List.of(
          "RLike",
          "RegExpReplace",
          "RegExpExtract",
          "RegExpExtractAll",
          "StringSplit",
          "StringToMap",
          "Cast",
          "GetJsonObject",
          "JsonToStructs",
          "DateFormatClass",
          "FromUnixTime",
          "TruncTimestamp",
          "FromUTCTimestamp",
          "ToUTCTimestamp",
          "Hour",
          "InitCap",
          "StringTranslate");

  private static final List<String> SETTINGS =
      List.of(
          // This, and not allowIncompatible, is the switch for lower and upper.
          "-Dspark.comet.caseConversion.enabled=true",
          // The native CSV scan replaces only Spark's V2 reader, so csv has to leave the V1 list.
          "-Dspark.comet.scan.csv.v2.enabled=true",
          "-Dspark.sql.sources.useV1SourceList=avro,json,kafka,orc,parquet,text");

  private CometOptIns() {}

  static List<String> flags() {
    return Stream.concat(
            EXPRESSIONS.stream()
                .map(name -> "-Dspark.comet.expression." + name + ".allowIncompatible=true"),
            SETTINGS.stream())
        .toList();
  }
}
