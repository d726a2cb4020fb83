package dev.bellows.kernels.internal.regex.dfa;

import java.util.Arrays;

/** A set of NFA nodes that keeps the order of adding, and can be used again without allocating. */
final class NodeSet {
  private final long[] present;
  private int[] members = new int[16];
  private int size;

  NodeSet(int nodes) {
    present = new long[nodes / Long.SIZE + 1];
  }

  /** Adds a node, unless it is there already or is {@link Nfa#NO_NODE}. */
  void add(int node) {
    if (node == Nfa.NO_NODE || contains(node)) {
      return;
    } else if (size == members.length) {
      members = Arrays.copyOf(members, 2 * size);
    }
    present[node / Long.SIZE] |= 1L << node;
    members[size++] = node;
  }

  void addAll(int[] nodes) {
    for (int node : nodes) {
      add(node);
    }
  }

  boolean contains(int node) {
    return (present[node / Long.SIZE] & (1L << node)) != 0;
  }

  int size() {
    return size;
  }

  int get(int index) {
    return members[index];
  }

  int[] sorted() {
    int[] sorted = Arrays.copyOf(members, size);
    Arrays.sort(sorted);
    return sorted;
  }

  void clear() {
    while (size > 0) {
      present[members[--size] / Long.SIZE] = 0;
    }
  }
}
