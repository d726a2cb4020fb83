package dev.bellows.kernels.internal.timestamp.zone;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Words;
import java.time.ZoneId;
import java.time.zone.ZoneRulesProvider;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The zone names that a cast accepts, looked up by their bytes: the running JVM's regions and its
 * short ids.
 *
 * <p>A name's key is its length and four words, which overlap unless it has 32 bytes. So a look-up
 * does not branch on the length.
 */
public final class RegionIndex {
  private static final int LONGEST_NAME = 32;
  private static final int SLOT_BITS = 12;
  private static final Set<String> INDEXED_IDS = ZoneRulesProvider.getAvailableZoneIds();
  private static final boolean ALL_NAMES_FIT =
      INDEXED_IDS.stream().allMatch(id -> id.length() <= LONGEST_NAME);
  private static final @Nullable NameEntry[] SLOTS = index();

  private record NameEntry(
      int length,
      long first,
      long second,
      long third,
      long last,
      Region region,
      @Nullable NameEntry next) {}

  private RegionIndex() {}

  /** The zone that {@code bytes[from, to)} names. The name is not empty, and {@code to >= 8}. */
  public static @Nullable Region find(byte[] bytes, int from, int to) {
    long first = word(bytes, from, to, 0);
    long last = word(bytes, from, to, 3);
    for (NameEntry entry = SLOTS[slot(first, last)]; entry != null; entry = entry.next) {
      long differences =
          (entry.length ^ (to - from))
              | (entry.first ^ first)
              | (entry.second ^ word(bytes, from, to, 1))
              | (entry.third ^ word(bytes, from, to, 2))
              | (entry.last ^ last);
      if (differences == 0) {
        return entry.region;
      }
    }
    return null;
  }

  /** Whether a name that is not found is no zone: a provider of rules may have added some since. */
  public static boolean isComplete() {
    return ALL_NAMES_FIT && ZoneRulesProvider.getAvailableZoneIds().size() == INDEXED_IDS.size();
  }

  private static long word(byte[] bytes, int from, int to, int index) {
    int bytesBeforeName = Math.max(0, 8 - (to - from));
    return Words.get(bytes, from + Math.min(index * 8, to - from - 8)) >>> (bytesBeforeName * 8);
  }

  private static int slot(long first, long last) {
    return (int) (((first * 31 + last) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
  }

  private static @Nullable NameEntry[] index() {
    Map<String, String> ids = new HashMap<>();
    INDEXED_IDS.forEach(id -> ids.put(id, id));
    ids.putAll(ZoneId.SHORT_IDS);
    ids.put("UT", "UT");
    ids.put("Z", "Z");
    @Nullable NameEntry[] slots = new NameEntry[1 << SLOT_BITS];
    ids.forEach((name, id) -> add(slots, name, new Region(id)));
    return slots;
  }

  private static void add(@Nullable NameEntry[] slots, String name, Region region) {
    byte[] padded = (" ".repeat(8) + name).getBytes(UTF_8);
    int to = padded.length;
    if (to - 8 <= LONGEST_NAME) {
      long first = word(padded, 8, to, 0);
      long second = word(padded, 8, to, 1);
      long third = word(padded, 8, to, 2);
      long last = word(padded, 8, to, 3);
      int slot = slot(first, last);
      slots[slot] = new NameEntry(to - 8, first, second, third, last, region, slots[slot]);
    }
  }
}
