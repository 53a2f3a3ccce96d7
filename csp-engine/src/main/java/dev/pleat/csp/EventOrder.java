package dev.pleat.csp;

/**
 * The order of declaration of visible events: by channel, then by each field in the order of its
 * type. It does not depend on the order in which ids were handed out.
 */
public interface EventOrder {
  int compare(int a, int b);
}
