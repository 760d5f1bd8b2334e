package arcade.web.jdk.standin;

/** Holds nothing: a result other than null from ImageIO.read says that a file is a picture. */
public final class BufferedImage {}
