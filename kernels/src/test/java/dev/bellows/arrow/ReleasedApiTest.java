package dev.bellows.arrow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Code that was compiled against the released {@code dev.bellows.arrow} still compiles and links.
 * Types and members may be added.
 */
class ReleasedApiTest {
  private static final Path LISTING = Path.of("src/test/resources/released/arrow-api.txt");

  @Test
  void everyReleasedSignatureIsStillThere() throws IOException, ClassNotFoundException {
    List<String> released = Files.readAllLines(LISTING);
    List<String> now = new ArrayList<>();
    for (String type :
        released.stream().map(line -> line.substring(0, line.indexOf(':'))).distinct().toList()) {
      now.addAll(signatures(type));
    }

    assertThat(released).isNotEmpty();
    assertThat(now).containsAll(released);
  }

  /** Prints the listing of the named types, from whichever release is on the class path. */
  public static void main(String[] types) throws ClassNotFoundException {
    for (String type : types) {
      signatures(type).forEach(System.out::println);
    }
  }

  /** The type's declaration, its supertypes and the public members that it declares. */
  private static List<String> signatures(String simpleName) throws ClassNotFoundException {
    Class<?> type = Class.forName("dev.bellows.arrow." + simpleName);
    Stream<String> members =
        Stream.of(
                Arrays.stream(type.getDeclaredFields()).map(Field::toGenericString),
                Arrays.stream(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                Arrays.stream(type.getDeclaredMethods()).map(Method::toGenericString))
            .flatMap(kind -> kind)
            .filter(member -> member.startsWith("public "))
            .sorted();
    Stream<String> supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Arrays.stream(type.getGenericInterfaces()))
            .map(supertype -> "is a " + supertype.getTypeName());
    return Stream.of(Stream.of(type.toGenericString()), supertypes, members)
        .flatMap(part -> part)
        .map(signature -> simpleName + ": " + signature)
        .toList();
  }
}
