/** What the JSON and CSV kernels know of a query: the types of its fields, and its filters. */
@NullMarked
package dev.bellows.kernels.internal.schema;

import org.jspecify.annotations.NullMarked;
