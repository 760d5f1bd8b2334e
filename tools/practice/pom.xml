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

  <artifactId>practice</artifactId>
  <name>Tools: practice</name>
  <description>Reads the practice tasks, writes their checks, and proves them</description>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>checks</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
