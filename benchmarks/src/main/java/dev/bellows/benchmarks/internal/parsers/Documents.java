package dev.bellows.benchmarks.internal.parsers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Documents that come round again after the last. */
public final class Documents {
  private final Document[] documents;
  private int position;

  /** Takes documents from the source until they have that many bytes. */
  public Documents(int bytes, Supplier<Document> source) {
    List<Document> all = new ArrayList<>();
    for (int total = 0; total < bytes; ) {
      Document document = source.get();
      all.add(document);
      total += document.length();
    }
    // Copies lie one after the other in the heap, as the rows of a batch do.
    documents =
        all.stream()
            .map(each -> new Document(each.bytes().clone(), each.length()))
            .toArray(Document[]::new);
  }

  public int count() {
    return documents.length;
  }

  public Document next() {
    Document document = documents[position];
    position = position + 1 == documents.length ? 0 : position + 1;
    return document;
  }
}
