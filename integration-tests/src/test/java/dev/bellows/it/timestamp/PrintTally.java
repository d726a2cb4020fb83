package dev.bellows.it.timestamp;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.apache.spark.unsafe.types.UTF8String;

/** Compares printers and their verdicts with Spark, and prints what it finds. */
final class PrintTally {
  /** The refusals that tell the user that Spark raises an error. */
  private static final Set<ReasonCode> SPARK_REJECTS =
      Set.of(
          ReasonCode.FORMAT_BANNED_LETTER,
          ReasonCode.FORMAT_UNKNOWN_LETTER,
          ReasonCode.FORMAT_LETTER_COUNT,
          ReasonCode.FORMAT_RESERVED_CHARACTER,
          ReasonCode.FORMAT_OPEN_QUOTE);

  private static final int FAULTS_SHOWN = 25;

  private final String name;
  private long admitted;
  private long refused;
  private long printed;
  private long declined;
  private long errors;
  private long faults;

  PrintTally(String name) {
    this.name = name;
  }

  void check(PrintCall call, boolean generatesCode, LongStream values) {
    Verdict<Blueprint<TimePrinter>> verdict = call.judge();
    Blueprint<TimePrinter> blueprint = verdict.product();
    if (blueprint == null) {
      refused++;
      ReasonCode code = verdict.level().refusal().orElseThrow().code();
      if (SPARK_REJECTS.contains(code) && call.spark(false).apply(0) instanceof UTF8String) {
        fault(call + " works in Spark, yet is refused as " + code);
      }
      return;
    }
    admitted++;
    TimePrinter printer = blueprint.build(Simd.WORDS).newWorker();
    LongFunction<Object> spark = call.spark(generatesCode);
    values.forEach(value -> compare(call, printer, value, spark.apply(value)));
  }

  private void compare(PrintCall call, TimePrinter printer, long value, Object expected) {
    errors += expected instanceof UTF8String ? 0 : 1;
    int length = printer.print(value);
    if (length == TimePrinter.DECLINED) {
      declined++;
      return;
    }
    printed++;
    UTF8String text = UTF8String.fromBytes(printer.output(), 0, length);
    if (!text.equals(expected)) {
      fault("%s of %d: kernel [%s], Spark [%s]".formatted(call, value, text, expected));
    }
  }

  private void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(Tally.FAULT + name + ": " + what.replaceAll("\\R", "?"));
    }
  }

  /** A sweep proves little if its formats are refused or its rows declined. */
  void report(double maxDeclinedShare) {
    if (refused > admitted || printed == 0 || declined > (printed + declined) * maxDeclinedShare) {
      fault("too many refused formats or declined rows");
    }
    System.out.printf(
        "%s%s: %d calls admitted, %d refused; %d rows printed, %d declined, %d errors in Spark, %d faults%n",
        Tally.SUMMARY, name, admitted, refused, printed, declined, errors, faults);
  }
}
