import java.util.Scanner;

/** A program with no window. It prints, and reads what you type. */
public class Main {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("What is your name? ");
    String name = keyboard.nextLine();
    System.out.println("Hello, " + name + "!");
  }
}
