package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.json.PathStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in a document that some paths of names and indexes lead to, or through. The places of
 * several paths form a tree.
 */
public final class Place {

  /** Counts the places of a tree from 0. */
  public final int number;

  final @Nullable Place parent;

  /** How many containers stand around it. */
  final int depth;

  /** In its array, or -1. */
  final int index;

  private final @Nullable PathStep step;
  private final byte[] name;
  private final List<Place> children = new ArrayList<>();
  private final List<Place> tree;
  private int lastIndex = -1;

  /** The root of a new tree. */
  public Place() {
    this(null, null, new ArrayList<>());
  }

  private Place(@Nullable Place parent, @Nullable PathStep step, List<Place> tree) {
    this.parent = parent;
    this.step = step;
    this.tree = tree;
    depth = parent == null ? 0 : parent.depth + 1;
    index = step instanceof PathStep.Index element ? element.index() : -1;
    name = step instanceof PathStep.Name member ? member.name().getBytes(UTF_8) : new byte[0];
    number = tree.size();
    tree.add(this);
  }

  /** The place that a path without {@code [*]} leads to from here. It is added if it is new. */
  public Place at(List<PathStep> path) {
    Place place = this;
    for (PathStep next : path) {
      place = place.child(next);
    }
    return place;
  }

  public int placesInTree() {
    return tree.size();
  }

  public boolean isMember() {
    return step instanceof PathStep.Name;
  }

  @Nullable Place member(byte[] bytes, int from, int to) {
    for (int i = 0; i < children.size(); i++) {
      Place child = children.get(i);
      if (child.name.length == to - from
          && child.isMember()
          && Arrays.equals(child.name, 0, to - from, bytes, from, to)) {
        return child;
      }
    }
    return null;
  }

  @Nullable Place element(int wanted) {
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i).index == wanted) {
        return children.get(i);
      }
    }
    return null;
  }

  /** The index of the element after this one. All beyond the last that is wanted have the same. */
  int indexAfter(int current) {
    return Math.min(current, lastIndex) + 1;
  }

  private Place child(PathStep next) {
    Place child = children.stream().filter(each -> next.equals(each.step)).findFirst().orElse(null);
    if (child == null) {
      child = new Place(this, next, tree);
      children.add(child);
      lastIndex = Math.max(lastIndex, child.index);
    }
    return child;
  }
}
