<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bellows</groupId>
    <artifactId>bellows</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bellows-text</artifactId>
  <description>Puts users' text, figures and tables into lines for terminals and logs.</description>
</project>
