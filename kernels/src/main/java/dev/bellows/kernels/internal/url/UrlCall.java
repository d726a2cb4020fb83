package dev.bellows.kernels.internal.url;

import org.jspecify.annotations.Nullable;

/**
 * The constants of one {@code parse_url}.
 *
 * @param part a name such as {@code HOST}
 * @param key the query's key, which Spark reads as a regex; null if the call has two arguments
 */
public record UrlCall(String part, @Nullable String key) {}
