<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bellows</groupId>
    <artifactId>bellows</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bellows-analyzer</artifactId>
  <description>The oracle: parses a regex or a datetime format and gives a verdict on it.</description>

  <properties>
    <unpublished>false</unpublished>
  </properties>

  <dependencies>
    <!-- Users of the Arrow API compile against its annotations. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
  </dependencies>
</project>
