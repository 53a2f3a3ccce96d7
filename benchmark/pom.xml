<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pleat</groupId>
    <artifactId>pleat</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pleat-benchmark</artifactId>
  <description>Measures the pleat command against its targets.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pleat</groupId>
      <artifactId>pleat-conformance</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.automatalib</groupId>
      <artifactId>automata-util</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>peers</id>
      <build>
        <plugins>
          <!-- Run by benchmark/run alone. VDMJ is under the GPL: it is started as a process, never linked. -->
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.9.0</version>
            <executions>
              <execution>
                <id>vdmj</id>
                <phase>compile</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>dk.au.ece.vdmj</groupId>
                      <artifactId>vdmj</artifactId>
                      <version>4.6.0</version>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.basedir}/target/peers</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <id>automatalib</id>
                <phase>compile</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <excludeGroupIds>dev.pleat</excludeGroupIds>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.basedir}/target/peers/lib</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
