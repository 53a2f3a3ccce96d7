<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>dist</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/dist/bin/pleat</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/dist/bin/pleat.bat</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>src/dist/lib/jvm.sh</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>*.md</include>
        <include>licenses/**</include>
        <include>docs/**</include>
        <include>examples/*/**</include>
      </includes>
      <excludes>
        <exclude>**/target/**</exclude>
        <exclude>examples/pom.xml</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <!-- Each library stays a jar of its own, so that users can replace it, as the LGPL demands. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <scope>runtime</scope>
    </dependencySet>
  </dependencySets>
</assembly>
