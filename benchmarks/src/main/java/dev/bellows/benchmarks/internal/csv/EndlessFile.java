package dev.bellows.benchmarks.internal.csv;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.Documents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** Lines as a file in memory, which begins again at its end. */
final class EndlessFile extends InputStream {
  private final ByteArrayInputStream file;

  EndlessFile(Documents lines) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 0; i < lines.count(); i++) {
      Document line = lines.next();
      bytes.write(line.bytes(), 0, line.length());
      bytes.write('\n');
    }
    file = new ByteArrayInputStream(bytes.toByteArray());
  }

  @Override
  public int read() {
    return rest().read();
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return rest().read(into, offset, length);
  }

  private ByteArrayInputStream rest() {
    if (file.available() == 0) {
      file.reset();
    }
    return file;
  }
}
