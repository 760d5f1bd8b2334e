<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>java-arcade</artifactId>
    <version>1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>compiler</artifactId>
  <name>Tools: web, compiler</name>
  <description>Compiles javac and TeaVM to WebAssembly, for the workbench</description>

  <properties>
    <javac.version>jdk-17.0.1-ga</javac.version>
    <names>false</names>
  </properties>

  <!-- What is optional goes into WebAssembly, and onto no other module's class path. -->
  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>translator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.dukescript.nbjavac</groupId>
      <artifactId>nb-javac</artifactId>
      <version>${javac.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.dukescript.nbjavac</groupId>
      <artifactId>nb-javac</artifactId>
      <version>${javac.version}</version>
      <classifier>api</classifier>
      <optional>true</optional>
    </dependency>
    <!-- The GPL asks for this to go with the compiler. -->
    <dependency>
      <groupId>com.dukescript.nbjavac</groupId>
      <artifactId>nb-javac</artifactId>
      <version>${javac.version}</version>
      <classifier>sources</classifier>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.12</version>
      <optional>true</optional>
    </dependency>
    <!-- Only for the signatures of Java 17's classes. Its own javac is never used. -->
    <dependency>
      <groupId>org.frgaal</groupId>
      <artifactId>compiler</artifactId>
      <version>17.0.0</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/web</directory>
        <targetPath>web/compiler</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc>none</proc>
          <!-- Or the JDK's javac would hide nb-javac's classes. -->
          <compilerArgs combine.children="append">
            <arg>--limit-modules</arg>
            <arg>java.base</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>parts</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-Xmx2g</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Djava.awt.headless=true</argument>
                <argument>-Dnames=${names}</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>arcade.web.compiler.build.PartsBuilder</argument>
                <argument>${project.build.outputDirectory}/arcade/web/compiler/parts</argument>
                <argument>${project.basedir}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
