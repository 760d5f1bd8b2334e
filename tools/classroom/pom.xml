<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>java-arcade</artifactId>
    <version>1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>classroom</artifactId>
  <name>Tools: classroom zip</name>
  <description>Makes target/java-arcade-classroom.zip, and tests it and the lessons' jars</description>

  <properties>
    <track>${project.parent.basedir}</track>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that the site is built first. -->
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>docs</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>sums</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${track}</workingDirectory>
              <arguments>
                <argument>-classpath</argument>
                <argument>tools/cli/target/arcade.jar</argument>
                <argument>arcade.cli.ClassroomZip</argument>
                <argument>.</argument>
                <argument>tools/cli/target/arcade.jar</argument>
                <argument>tools/classroom/target/arcade.sums</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>zip</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/classroom.xml</descriptor>
              </descriptors>
              <outputDirectory>${track}/target</outputDirectory>
              <finalName>java-arcade</finalName>
              <attach>false</attach>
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
      <!-- The tests open the finished packages. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
        <configuration>
          <!-- By now no other module is being built, so both processors are free. -->
          <forkCount>2</forkCount>
          <environmentVariables>
            <!-- Keeps the tests' compiled sketches out of the user's own cache. -->
            <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- When tests are skipped, the helpers are not built. -->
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
          <artifactId>acceptance</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
