export const javaKeywords = `abstract assert boolean byte case catch char class const default do double enum extends false
  final finally float goto implements import instanceof int interface long native new null package private protected
  public short static strictfp super switch synchronized this throw throws transient true try void volatile while`;

export const kotlinKeywords =
  "as class do false fun in interface is null object package super this throw true try typealias val var when while";
