/**
 * The kernels that read JSON by a schema: {@code from_json}, JSON files, and inferring that schema.
 *
 * <p>Records are built straight into Spark's objects, since keys come in any order and pushed-down
 * filters read the unfinished row. These are declined:
 *
 * <ul>
 *   <li>A value of the wrong type or beyond its type's range, an empty string for another type, and
 *       a time that its kernel declines. Spark has partial results and fallbacks for them.
 *   <li>{@code -0} as a FLOAT or DOUBLE, and an integer longer than {@code Scalars.EXACT_LENGTH} as
 *       a FLOAT. Jackson's releases round them differently.
 *   <li>A DECIMAL in quotes that is no plain number, or under a locale other than en-US, by which
 *       Spark reads it.
 *   <li>For inference, a record with a new or repeated key or a wider type, and an object of which
 *       two keys differ only in case. Spark merges those into the schema.
 * </ul>
 */
@NullMarked
package dev.bellows.kernels.internal.json.record;

import org.jspecify.annotations.NullMarked;
