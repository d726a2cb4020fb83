package dev.bellows.kernels.internal.timestamp.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts texts into pieces. Literal text goes in front of the next field's texts, so that {@code
 * yyyy-MM-dd} takes three pieces and not five.
 */
final class TemplateBuilder {
  private final List<Piece> pieces = new ArrayList<>();
  private final Set<Slot> slots = EnumSet.noneOf(Slot.class);
  private int maxLength;

  /** Literal text that no piece holds yet. */
  private String pending = "";

  void addLiteral(String text) {
    pending += text;
  }

  /** Adds a field that has a text for each value of the slot, from 0. */
  void addField(Slot slot, List<String> texts) {
    // Each value gets a copy, so long text is better listed once.
    if (pending.length() >= Piece.MAX_LENGTH) {
      addPending();
    }
    add(slot, texts.stream().map(text -> pending.concat(text).getBytes(UTF_8)).toList());
  }

  void addYear(YearText year) {
    addPending();
    pieces.add(new Piece(Slot.YEAR, year.listed(), 0, year));
    slots.add(Slot.YEAR);
    maxLength += YearText.MAX_LENGTH;
  }

  Template build(@Nullable ZoneStates zoneStates) {
    addPending();
    return new Template(pieces, slots, maxLength, zoneStates);
  }

  private void addPending() {
    add(Slot.CONSTANT, List.of(pending.getBytes(UTF_8)));
  }

  private void add(Slot slot, List<byte[]> texts) {
    int longest = texts.stream().mapToInt(text -> text.length).max().orElse(0);
    for (int from = 0; from < longest; from += Piece.MAX_LENGTH) {
      pieces.add(new Piece(slot, texts, from, null));
    }
    slots.add(slot);
    maxLength += longest;
    pending = "";
  }
}
