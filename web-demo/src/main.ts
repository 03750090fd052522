import { createPinia } from "pinia";
import { createApp } from "vue";
import App from "./App.vue";
import { dropStrayPresses } from "./presses";
import "./style.css";

dropStrayPresses();
createApp(App).use(createPinia()).mount("#app");
