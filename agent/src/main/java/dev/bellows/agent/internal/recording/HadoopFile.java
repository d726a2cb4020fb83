package dev.bellows.agent.internal.recording;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URI;
import java.security.PrivilegedExceptionAction;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * A recording at an address that the job's Hadoop configuration can write.
 *
 * <p>An object store cannot append, and shows a file only once it is closed. So the recording stays
 * small and in memory, and each change writes all of it as the next version, after which the last
 * one is deleted. A reader that gets both counts each event once.
 */
final class HadoopFile implements RecordFile {
  private static final int LEAST_FULL_BYTES = 256 << 10;

  private final SparkEnv env;
  private final Path folder;
  private final String stem;

  /** An executor works as the job's user, who need not be the owner of its process. */
  private final UserGroupInformation user;

  private final @Nullable ClassLoader startersLoader;
  private final ByteArrayOutputStream content = new ByteArrayOutputStream();
  private int fullBytes = LEAST_FULL_BYTES;
  private @Nullable Path written;
  private long version;
  private boolean hasOpened;

  /** Call it on the thread that starts the application. It touches no file system yet. */
  HadoopFile(String address, SparkEnv env) throws IOException {
    this.env = env;
    Path named = new Path(address);
    String name = named.getName();
    boolean isFile = name.endsWith(EXTENSION);
    folder = isFile ? named.getParent() : named;
    String start = isFile ? name.substring(0, name.length() - EXTENSION.length()) : "bellows";
    stem = start + "-" + env.executorId() + "-" + RecordFile.processAndTime();
    user = UserGroupInformation.getCurrentUser();
    startersLoader = Thread.currentThread().getContextClassLoader();
  }

  /** As the JVM ends, Hadoop closes all file systems, and would break off a write. */
  static void beforeFileSystemsClose(Runnable action) {
    ShutdownHookManager.get().addShutdownHook(action, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
  }

  @Override
  public boolean isFull() {
    return content.size() >= fullBytes;
  }

  @Override
  public void append(byte[] chunk) throws IOException {
    content.writeBytes(chunk);
    try {
      Thread.currentThread().setContextClassLoader(loaderOfTheJob());
      user.doAs((PrivilegedExceptionAction<Path>) this::writeNextVersion);
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  @Override
  public void replace(byte[] chunk) throws IOException {
    content.reset();
    fullBytes = Math.max(LEAST_FULL_BYTES, 2 * chunk.length);
    append(chunk);
  }

  /** An address that has never opened is wrong, and Hadoop would warn at each try. */
  @Override
  public boolean recovers() {
    return hasOpened;
  }

  @Override
  public boolean needsTheJobsJars() {
    return true;
  }

  /** The file system stays open: see {@link OpenFileSystems}. */
  @Override
  public void close() {}

  private Path writeNextVersion() throws IOException {
    FileSystem files = OpenFileSystems.ofCurrentUser().open(folder.toUri(), env.conf());
    hasOpened = true;
    Path unfinished = new Path(folder, stem + ".tmp");
    try (OutputStream out = files.create(unfinished, true)) {
      content.writeTo(out);
    }
    Path next = new Path(folder, stem + "-" + ++version + EXTENSION);
    if (!files.rename(unfinished, next)) {
      throw new IOException("could not rename " + unfinished);
    }
    Path last = written;
    written = next;
    if (last != null) {
      files.delete(last, false);
    }
    return next;
  }

  /** A store's classes may come with the job's jars, which an executor gives its serializer. */
  private @Nullable ClassLoader loaderOfTheJob() {
    Option<ClassLoader> ofExecutor = env.serializer().defaultClassLoader();
    return ofExecutor.isDefined() ? ofExecutor.get() : startersLoader;
  }

  /**
   * The file systems that recordings have opened. The agent closes none, because that may close
   * what the job's own share with it, such as the AWS SDK's default credentials provider. So that
   * they do not pile up, each serves again after a failure, and in later applications.
   *
   * <p>A job may close them with {@code FileSystem.closeAll()}, and a file system does not say
   * whether it is closed. So this class poses as a file system, to live in Hadoop's cache: the call
   * that closes them drops it too, and the next write finds a new, empty one.
   */
  private static final class OpenFileSystems extends RawLocalFileSystem {
    private record Store(@Nullable String scheme, @Nullable String authority, Set<?> settings) {}

    private final Map<Store, FileSystem> byStore = new HashMap<>();

    static OpenFileSystems ofCurrentUser() throws IOException {
      Configuration conf = new Configuration(false);
      conf.setClassLoader(OpenFileSystems.class.getClassLoader());
      conf.setClass("fs.bellows.impl", OpenFileSystems.class, FileSystem.class);
      return (OpenFileSystems) FileSystem.get(URI.create("bellows:///"), conf);
    }

    /** Registers no statistics, which Hadoop would list among the job's. */
    @Override
    public void initialize(URI name, Configuration conf) {}

    FileSystem open(URI address, SparkConf conf) throws IOException {
      Set<?> settings = Set.of(conf.getAllWithPrefix("spark.hadoop."));
      Store store = new Store(address.getScheme(), address.getAuthority(), settings);
      FileSystem files = byStore.get(store);
      if (files == null) {
        // Not the cached instance, which would hand this configuration on to the job.
        files = FileSystem.newInstance(address, SparkHadoopUtil.get().newConfiguration(conf));
        byStore.put(store, files);
      }
      return files;
    }
  }
}
