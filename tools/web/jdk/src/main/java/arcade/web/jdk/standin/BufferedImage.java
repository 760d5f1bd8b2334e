package arcade.web.jdk.standin;

/** Only a sign that a file is a picture. */
public final class BufferedImage {}
