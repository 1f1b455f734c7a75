package dev.onrush.queue;

import dev.onrush.platform.Platform;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;

@SpringBootApplication
@Import(Platform.class)
public class QueueService {
    public static void main(String[] arguments) {
        SpringApplication.run(QueueService.class, arguments);
    }
}
