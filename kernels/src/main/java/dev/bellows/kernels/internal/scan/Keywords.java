package dev.bellows.kernels.internal.scan;

import java.util.ArrayList;
import java.util.List;

/**
 * Any number of literals, for a {@link LiteralScanner}.
 *
 * <p>It suits hundreds of words of four bytes or more. One short word among them makes the scan
 * look at every place, and stop at many.
 */
public record Keywords(List<LiteralScanner.Literal> literals) implements Needle {
  /** About what a scanner keeps for each literal. */
  private static final int BYTES_PER_LITERAL = 300;

  public static Keywords of(List<byte[]> words) {
    List<LiteralScanner.Literal> literals = new ArrayList<>(words.size());
    for (byte[] word : words) {
      literals.add(new LiteralScanner.Literal(word, 0));
    }
    return new Keywords(literals);
  }

  /** How many bytes of a literal make the scan stop and compare. */
  public int gramBytes() {
    return LiteralScanner.gramBytes(literals);
  }

  /** The distance between the places that the scan looks at. */
  public int stride() {
    return LiteralScanner.stride(literals);
  }

  public int weight() {
    return BYTES_PER_LITERAL * literals.size();
  }

  @Override
  public String name() {
    return "keyword hashes";
  }

  @Override
  public boolean suitsVectors() {
    return false;
  }

  @Override
  public Scanner onWords() {
    return new LiteralScanner(literals);
  }
}
