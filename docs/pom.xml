<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>java-arcade</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>docs</artifactId>
  <name>The book</name>
  <description>The site, in docs/target/site</description>

  <properties>
    <book.main>arcade.book.Book</book.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>book</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- First each page becomes a fragment of HTML. -->
      <plugin>
        <groupId>org.asciidoctor</groupId>
        <artifactId>asciidoctor-maven-plugin</artifactId>
        <version>3.1.1</version>
        <dependencies>
          <dependency>
            <groupId>arcade</groupId>
            <artifactId>book</artifactId>
            <version>${project.version}</version>
          </dependency>
          <dependency>
            <groupId>org.asciidoctor</groupId>
            <artifactId>asciidoctorj</artifactId>
            <version>${asciidoctorj.version}</version>
          </dependency>
          <dependency>
            <groupId>org.jruby</groupId>
            <artifactId>jruby</artifactId>
            <version>${jruby.version}</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>fragments</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>process-asciidoc</goal>
            </goals>
            <configuration>
              <sourceDirectory>src/asciidoc</sourceDirectory>
              <outputDirectory>${project.build.directory}/fragments</outputDirectory>
              <preserveDirectories>true</preserveDirectories>
              <standalone>false</standalone>
              <enableVerbose>true</enableVerbose>
              <attributes>
                <root>${project.parent.basedir}</root>
              </attributes>
              <logHandler>
                <failIf>
                  <severity>INFO</severity>
                </failIf>
              </logHandler>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Then the fragments and the lessons become the site. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>site</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-Djava.awt.headless=true</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${book.main}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <!-- The tests read the finished site. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The last module waits for these, so they may use both processors. -->
          <forkCount>2</forkCount>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- "arcade site" skips the tests, and so downloads none of this. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>arcade</groupId>
          <artifactId>browser</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>arcade</groupId>
          <artifactId>book</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.asciidoctor</groupId>
          <artifactId>asciidoctorj</artifactId>
          <version>${asciidoctorj.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.jruby</groupId>
          <artifactId>jruby</artifactId>
          <version>${jruby.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <!-- Redraws docs/pictures: ./mvnw -q -pl docs -am -Dmaven.test.skip -Ppictures package -->
    <profile>
      <id>pictures</id>
      <properties>
        <book.main>arcade.book.ReadmePictures</book.main>
      </properties>
    </profile>
  </profiles>
</project>
