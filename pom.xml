<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>boj</groupId>
  <artifactId>puyo-and-snakes</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <!-- Two classes named Main cannot share a compilation, so each problem is a module. -->
  <modules>
    <module>src/boj11559</module>
    <module>src/boj16928</module>
    <module>src/core</module>
    <module>src/judge</module>
    <module>src/testkit</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The newest Java that BOJ has. Each Main.java is compiled for it. -->
    <solution.release>15</solution.release>
    <!-- The checker, the kit and all tests. -->
    <tools.release>25</tools.release>
    <maven.compiler.release>${solution.release}</maven.compiler.release>
    <maven.compiler.testRelease>${tools.release}</maven.compiler.testRelease>
    <linted>src/boj11559/**/*.java,src/boj16928/**/*.java,src/core/**/*.java,src/judge/java/**/*.java,src/judge/test/**/*.java,src/testkit/**/*.java</linted>
    <junit.version>5.14.5</junit.version>
    <assertj.version>3.27.7</assertj.version>
    <main.class>Main</main.class>
    <failIfNoTests>true</failIfNoTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <sourceDirectory>main</sourceDirectory>
    <testSourceDirectory>test</testSourceDirectory>

    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.7.0</version>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>[${tools.release},)</version>
                  <message>This project needs JDK ${tools.release} or later, and Maven runs on JDK ${java.version}. Install a newer one, and set JAVA_HOME to it.</message>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>[3.10,)</version>
                  <message>This project needs Maven 3.10 or later, and this is Maven ${maven.version}.</message>
                </requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Without -options, javac warns that a solution's release is old. -->
          <compilerArgs>
            <arg>-Xlint:all,-options</arg>
          </compilerArgs>
          <testCompilerArgument>-Werror</testCompilerArgument>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.7.0</version>
        <configuration>
          <!-- The tests are too short to gain from the optimising compiler, which takes a core. -->
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <solution.release>${solution.release}</solution.release>
          </systemPropertyVariables>
          <!-- This prints one total for each module, and each failure once. -->
          <statelessTestsetInfoReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5StatelessTestsetInfoReporter">
            <disable>true</disable>
          </statelessTestsetInfoReporter>
          <!-- This names each case by its file, not by its position in the directory. -->
          <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
            <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
          </statelessTestsetReporter>
        </configuration>
      </plugin>
      <!-- "mvn verify" runs the formatter and the linter. They see only the files in "linted",
           so a problem that you add may be written in any style. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <java>
            <includes>${linted}</includes>
            <googleJavaFormat>
              <version>2.0.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <inherited>false</inherited>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <inherited>false</inherited>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>14.6.0</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>.ci/checkstyle.xml</configLocation>
          <sourceDirectories>.</sourceDirectories>
          <includes>${linted}</includes>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <mainClass>${main.class}</mainClass>
              </manifest>
            </archive>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- A module with a directory named "main" is a solution, and gets the kit's TestdataTest. The
         other modules keep their sources in "java". -->
    <profile>
      <id>solution</id>
      <activation>
        <file>
          <exists>${basedir}/main</exists>
        </file>
      </activation>
      <properties>
        <dependenciesToScan>boj:testkit</dependenciesToScan>
      </properties>
      <dependencies>
        <dependency>
          <groupId>boj</groupId>
          <artifactId>testkit</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
