<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bellows</groupId>
    <artifactId>bellows</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bellows-jfr-events</artifactId>
  <description>The JFR event types, and writing and reading recordings.</description>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder.writer</artifactId>
      <version>9.1.2</version>
      <exclusions>
        <!-- Declared, but not used by the writer. -->
        <exclusion>
          <groupId>org.openjdk.jmc</groupId>
          <artifactId>common</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
