<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bellows</groupId>
    <artifactId>bellows</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bellows-integration-tests</artifactId>
  <description>Every test that needs a whole Spark or the shaded jar.</description>

  <properties>
    <!-- The Spark releases and the java command that the integration tests start. -->
    <it.spark>3.5.10,4.1.4</it.spark>
    <it.java>${java.home}/bin/java</it.java>
    <it.jdk>${java.specification.version}</it.jdk>
    <!-- Tests with this tag are left to the matrix. -->
    <it.without>slow</it.without>
    <!-- How many test classes run at a time. One Spark JVM seldom keeps two cores busy. -->
    <it.parallel>2</it.parallel>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bellows</groupId>
      <artifactId>bellows-agent</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bellows</groupId>
      <artifactId>bellows-kernels</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bellows</groupId>
      <artifactId>bellows-jfr-events</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bellows</groupId>
      <artifactId>bellows-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bellows</groupId>
      <artifactId>bellows-demo</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder</artifactId>
      <version>9.1.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- The release of the Hadoop client that the Spark below brings. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-minicluster</artifactId>
      <version>3.3.4</version>
      <scope>test</scope>
    </dependency>
    <!-- Jobs compile against this release. They run on the jars that the launcher fetches. -->
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.12</artifactId>
      <version>3.5.10</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
          <excludedGroups>${it.without}</excludedGroups>
          <properties>
            <!-- Without max-pool-size, another class starts whenever one waits for a process. -->
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = same_thread
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
              junit.jupiter.execution.parallel.config.strategy = fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism = ${it.parallel}
              junit.jupiter.execution.parallel.config.fixed.max-pool-size = ${it.parallel}
              junit.jupiter.testclass.order.default = org.junit.jupiter.api.ClassOrderer$ClassName
            </configurationParameters>
          </properties>
          <systemPropertyVariables>
            <it.spark>${it.spark}</it.spark>
            <it.java>${it.java}</it.java>
            <it.jdk>${it.jdk}</it.jdk>
            <maven.home>${maven.home}</maven.home>
            <maven.repo.local>${settings.localRepository}</maven.repo.local>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
