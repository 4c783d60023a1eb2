// Command release builds the archives for every system into dist/. Run it from the root:
//
//	go run ./tools/release v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64", "the systems to build for")
	flag.Parse()
	if err := release(cmp.Or(flag.Arg(0), "dev"), *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		files, err := gather(version, system, arch)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		folder := fmt.Sprintf("shinpan-%s-%s-%s", version, system, arch)
		name, pack := folder+".tar.gz", writeTar
		if system == "windows" {
			name, pack = folder+".zip", writeZip
		}
		var archive bytes.Buffer
		if err := pack(&archive, folder, files); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive.Bytes(), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		log.Print(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// gather builds the program, and returns it with all else that goes into its archive.
func gather(version, system, arch string) ([]file, error) {
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	goTool := func(args ...string) ([]byte, error) {
		command := exec.Command("go", args...)
		command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
		return command.Output()
	}
	name := "bot"
	if system == "windows" {
		name += ".exe"
	}
	built := filepath.Join(scratch, name)
	if _, err := goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", built, "./cmd/bot"); err != nil {
		return nil, err
	}
	program, err1 := os.ReadFile(built)
	modules, err2 := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", "./cmd/bot")
	licenses, err3 := licensesOf(string(modules))
	papers, err4 := readPapers()
	return append(papers, file{name, 0o755, program}, file{"THIRD-PARTY-LICENSES.txt", 0o644, licenses}), cmp.Or(err1, err2, err3, err4)
}

func readPapers() ([]file, error) {
	var files []file
	root := os.DirFS(".")
	for _, pattern := range []string{"LICENSE", "README*.md", "config.example.yaml", "docs/*.*", "docs/*/*.*"} {
		names, _ := fs.Glob(root, pattern) // fails only for a bad pattern
		for _, name := range names {
			data, err := fs.ReadFile(root, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name, 0o644, data})
		}
	}
	return files, nil
}

// licensesOf joins the notices of the modules, which are lines of a path, a tab and a folder.
func licensesOf(modules string) ([]byte, error) {
	var all bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		path, folder, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		patterns := []string{"LICENSE*", "NOTICE*", "COPYING*", "licenses/*", "noto/emoji/color/OFL.txt"}
		if strings.Contains(path, "bitmapfont") {
			patterns = append(patterns, "README.md") // where it gives its glyphs' licenses
		}
		for _, pattern := range patterns {
			names, _ := fs.Glob(os.DirFS(folder), pattern)
			for _, name := range names {
				notice, err := os.ReadFile(filepath.Join(folder, name))
				if err != nil {
					return nil, err
				}
				fmt.Fprintf(&all, "==== %s (%s)\n\n%s\n", path, name, notice)
			}
		}
	}
	return all.Bytes(), nil
}

func writeTar(to io.Writer, folder string, files []file) error {
	zipped := gzip.NewWriter(to)
	archive := tar.NewWriter(zipped)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: time.Now()})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), zipped.Close())
}

func writeZip(to io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(to)
	for _, f := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
