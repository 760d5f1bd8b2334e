<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>student</groupId>
  <artifactId>@name@</artifactId>
  <version>1.0</version>

  <properties>
    <!-- The lesson that this is a copy of. The arcade command reads it. -->
    <arcade.origin>@origin@</arcade.origin>
    <arcade.kit>${project.basedir}/.arcade/kit.jar</arcade.kit>
    <main.class>@main@</main.class>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.processing</groupId>
      <artifactId>core</artifactId>
      <version>4.5.7</version>
      <!-- The default renderer needs none of Processing's own dependencies. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <!-- What the checks play the game with, and the library that it needs. -->
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>kit</artifactId>
      <version>1.0</version>
      <scope>system</scope>
      <systemPath>${arcade.kit}</systemPath>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.9.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>compile exec:exec</defaultGoal>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <!-- The program gets the terminal itself, so that a question shows before its answer. -->
          <inheritIo>true</inheritIo>
          <arguments>
            <argument>-XX:+UseSerialGC</argument>
            <!-- On macOS, Processing loads a native library, which Java 24 and later warn of. -->
            <argument>--enable-native-access=ALL-UNNAMED</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>${main.class}</argument>
          </arguments>
        </configuration>
      </plugin>
      <!-- "package" leaves the checks out, so that an unfinished game can be shared. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <phase>process-test-classes</phase>
            <goals>
              <goal>regex-property</goal>
            </goals>
            <configuration>
              <name>tests.left.out</name>
              <value>goals ${session.goals}</value>
              <regex>.*package.*</regex>
              <replacement>**/*Check.java</replacement>
              <failIfNoMatch>false</failIfNoMatch>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
        <configuration>
          <includes>
            <include>**/*Check.java</include>
            <include>**/*Test.java</include>
          </includes>
          <excludes>
            <exclude>**/*$*</exclude>
            <exclude>${tests.left.out}</exclude>
          </excludes>
          <argLine>-Djava.awt.headless=true -XX:+UseSerialGC</argLine>
          <!-- As when the game is played or marked, the keyword assert does nothing. -->
          <enableAssertions>false</enableAssertions>
          <trimStackTrace>true</trimStackTrace>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
      <!-- "package" makes one jar that plays by itself: the game, Processing and the licences. -->
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <archive>
                <manifest>
                  <mainClass>${main.class}</mainClass>
                </manifest>
                <manifestEntries>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </archive>
              <inlineDescriptors>
                <inlineDescriptor>
                  <id>game</id>
                  <formats>
                    <format>jar</format>
                  </formats>
                  <includeBaseDirectory>false</includeBaseDirectory>
                  <fileSets>
                    <fileSet>
                      <directory>${project.build.outputDirectory}</directory>
                      <outputDirectory>.</outputDirectory>
                    </fileSet>
                    <fileSet>
                      <directory>${project.basedir}</directory>
                      <outputDirectory>.</outputDirectory>
                      <includes>
                        <include>LICENSE</include>
                        <include>licences/*</include>
                      </includes>
                    </fileSet>
                  </fileSets>
                  <dependencySets>
                    <dependencySet>
                      <useProjectArtifact>false</useProjectArtifact>
                      <unpack>true</unpack>
                    </dependencySet>
                  </dependencySets>
                </inlineDescriptor>
              </inlineDescriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
