package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.shape.Slicer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a URL once, and gives a piece for each of several calls. A piece may be NULL, and a
 * malformed URL has no piece.
 */
final class UrlSlicer extends Slicer {
  /**
   * What a call asks for.
   *
   * @param valueFinder for a query's key: its last piece is the value, and it has none if the key
   *     is missing
   */
  record Wanted(UrlPart part, @Nullable Slicer valueFinder) {}

  private final UrlSyntax url = new UrlSyntax();
  private final Server server = new Server();
  private final Wanted[] calls;

  UrlSlicer(Wanted[] calls, Allowance scratch) {
    super(scratch);
    this.calls = calls;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    UrlSyntax.Outcome outcome = url.read(bytes, from, to);
    if (outcome != UrlSyntax.Outcome.WELL_FORMED) {
      return outcome == UrlSyntax.Outcome.MALFORMED ? 0 : DECLINED;
    }
    for (int piece = 0; piece < calls.length; piece++) {
      if (!cut(piece, bytes, from, to)) {
        return DECLINED;
      }
    }
    return calls.length;
  }

  @Override
  public void shrink() {
    super.shrink();
    for (Wanted call : calls) {
      if (call.valueFinder() != null) {
        call.valueFinder().shrink();
      }
    }
  }

  /** Sets a call's piece. Like the methods below, it returns false to decline the row. */
  private boolean cut(int piece, byte[] bytes, int from, int to) {
    UrlPart part = calls[piece].part();
    return switch (part) {
      case PROTOCOL -> setOrNull(piece, url.afterScheme > from, 0, url.afterScheme - 1 - from);
      case AUTHORITY, USERINFO, HOST -> cutAuthority(piece, part, bytes, from);
      case FILE -> setOrNull(piece, !url.opaque, url.pathStart(bytes) - from, url.fileEnd - from);
      case PATH -> setOrNull(piece, !url.opaque, url.pathStart(bytes) - from, url.pathEnd - from);
      case QUERY -> cutQuery(piece, bytes, from);
      case REF -> setOrNull(piece, url.fileEnd < to, url.fileEnd + 1 - from, to - from);
    };
  }

  private boolean cutAuthority(int piece, UrlPart part, byte[] bytes, int from) {
    int start = url.afterScheme + "//".length();
    int end = url.pathStart(bytes);
    if (end <= start) {
      return setPieceToNull(piece);
    } else if (part == UrlPart.AUTHORITY) {
      return setPiece(piece, start - from, end - from);
    } else if (!server.read(bytes, start, end)) {
      return setPieceToNull(piece);
    }
    return part == UrlPart.HOST
        ? setPiece(piece, server.hostStart - from, server.hostEnd - from)
        : setOrNull(piece, server.hostStart > start, start - from, server.hostStart - 1 - from);
  }

  private boolean cutQuery(int piece, byte[] bytes, int from) {
    int start = url.pathEnd + 1;
    Slicer finder = calls[piece].valueFinder();
    if (url.opaque || url.pathEnd == url.fileEnd) {
      return setPieceToNull(piece);
    } else if (finder == null) {
      return setPiece(piece, start - from, url.fileEnd - from);
    }
    int pieces = finder.run(bytes, start, url.fileEnd);
    if (pieces == DECLINED || pieces == 0) {
      return pieces == 0 && setPieceToNull(piece);
    }
    int[] inQuery = finder.bounds();
    int query = start - from;
    return setPiece(piece, query + inQuery[2 * pieces - 2], query + inQuery[2 * pieces - 1]);
  }

  private boolean setOrNull(int piece, boolean exists, int start, int end) {
    return exists ? setPiece(piece, start, end) : setPieceToNull(piece);
  }
}
